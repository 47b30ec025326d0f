//! The Android launcher. The APK holds no Java: Android's own `NativeActivity` loads this library.
#![cfg(target_os = "android")]

mod activity;
mod courier;
mod failure;
mod java;
mod launch;
mod observer;
mod phone;
mod speaker;
