//! The screen: `ANativeWindow` and `AConfiguration`.

use std::sync::Mutex;

/// A small phone, upright, at one and a half pixels to a dp.
pub const UPRIGHT: [i32; 2] = [540, 960];
const DOTS_PER_INCH: i32 = 240;

/// The window's size, while there is one.
pub static SIZE: Mutex<Option<[i32; 2]>> = Mutex::new(None);

pub fn size() -> [i32; 2] {
    SIZE.lock().unwrap().expect("the window is used only while it exists")
}

stand_ins! {
    fn ANativeWindow_acquire() {}
    fn ANativeWindow_release() {}
    fn ANativeWindow_getWidth() -> i32 { size()[0] }
    fn ANativeWindow_getHeight() -> i32 { size()[1] }
    fn AAssetManager_fromJava() -> usize { 1 }
    fn AConfiguration_new() -> usize { 1 }
    fn AConfiguration_delete() {}
    fn AConfiguration_copy() {}
    fn AConfiguration_fromAssetManager() {}
    fn AConfiguration_getDensity() -> i32 { DOTS_PER_INCH }
}
