//! The Android launcher. The APK holds no Java: Android's own `NativeActivity` loads this library.

#[cfg(target_os = "android")]
mod activity;
#[cfg(target_os = "android")]
mod java;
#[cfg(target_os = "android")]
mod launch;
#[cfg(target_os = "android")]
mod phone;
#[cfg(any(target_os = "android", test))]
mod watch;
