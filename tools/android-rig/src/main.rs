//! `android-rig LIBJVM LIBRARY CLASSES PICTURES SCENARIO` runs the library from an APK, byte for
//! byte, from its entry point. Java is a real JVM under `-Xcheck:jni`, graphics are Mesa's OpenGL
//! ES, and the rest of Android is the stand-ins here. docs/android.md says what that cannot show.

#[cfg(target_os = "linux")]
mod rig;

fn main() {
    #[cfg(target_os = "linux")]
    rig::main();
}
