//! Every call into Android's Java API. All exist in API 30, and none needs a permission.
//!
//! Each function names its thread: the UI thread for whatever touches a view, or any thread for
//! those that only message a system service.

use jni::{
    Env,
    errors::Result,
    jni_sig, jni_str,
    objects::{JObject, JString},
};
use platform::{Haptic, Insets};

// Android's constants, under its own names.
const BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE: i32 = 2;
const STREAM_MUSIC: i32 = 3;
const AUDIOFOCUS_GAIN: i32 = 1;
const USAGE_GAME: i32 = 14;
const LENGTH_LONG: i32 = 1;
const LONG_PRESS: i32 = 0;
const VIRTUAL_KEY: i32 = 1;
const CLOCK_TICK: i32 = 4;
const DISPLAY_NAME: &str = "_display_name";
const MIME_TYPE: &str = "mime_type";

/// Calls a method of an object, or with `static` of a class, by its name and JNI signature.
macro_rules! call {
    ($env:ident, static $class:tt, $name:tt, $signature:tt $(, $arg:expr)*) => {
        $env.call_static_method(jni_str!($class), jni_str!($name), jni_sig!($signature), &[$($arg.into()),*])
    };
    ($env:ident, $object:expr, $name:tt, $signature:tt $(, $arg:expr)*) => {
        $env.call_method($object, jni_str!($name), jni_sig!($signature), &[$($arg.into()),*])
    };
}

// After the macro, which it uses.
pub mod intents;

/// What an object's `toString` gives, or `None` for null.
fn text_of(env: &mut Env, object: &JObject) -> Result<Option<String>> {
    if object.is_null() {
        return Ok(None);
    }
    let text = call!(env, object, "toString", "()Ljava/lang/String;")?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env).map(Some)
}

fn resolver<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    call!(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;")?.l()
}

fn service<'a>(env: &mut Env<'a>, activity: &JObject, name: &str) -> Result<JObject<'a>> {
    let name = JString::new(env, name)?;
    call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name)?.l()
}

fn window<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()
}

fn root_view<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let window = window(env, activity)?;
    call!(env, &window, "getDecorView", "()Landroid/view/View;")?.l()
}

fn system_bars(env: &mut Env) -> Result<i32> {
    call!(env, static "android/view/WindowInsets$Type", "systemBars", "()I")?.i()
}

/// UI thread. The window keeps this request, so bars that a swipe reveals hide again by themselves.
pub fn go_full_screen(env: &mut Env, activity: &JObject) -> Result<()> {
    let window = window(env, activity)?;
    call!(env, &window, "setDecorFitsSystemWindows", "(Z)V", false)?;
    let controller =
        call!(env, &window, "getInsetsController", "()Landroid/view/WindowInsetsController;")?
            .l()?;
    call!(
        env,
        &controller,
        "setSystemBarsBehavior",
        "(I)V",
        BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE
    )?;
    let bars = system_bars(env)?;
    call!(env, &controller, "hide", "(I)V", bars)?.v()
}

/// UI thread. Without this the keys set the ringer whenever the game is silent.
pub fn volume_keys_set_music(env: &mut Env, activity: &JObject) -> Result<()> {
    call!(env, activity, "setVolumeControlStream", "(I)V", STREAM_MUSIC)?.v()
}

/// UI thread. A hidden bar covers nothing; the bars stay visible in a split screen.
pub fn insets(env: &mut Env, activity: &JObject) -> Result<Insets> {
    let view = root_view(env, activity)?;
    let all = call!(env, &view, "getRootWindowInsets", "()Landroid/view/WindowInsets;")?.l()?;
    if all.is_null() {
        // The view is not on the screen yet.
        return Ok(Insets::default());
    }
    let cutout =
        call!(env, static "android/view/WindowInsets$Type", "displayCutout", "()I")?.i()?;
    let kinds = system_bars(env)? | cutout;
    let edges = call!(env, &all, "getInsets", "(I)Landroid/graphics/Insets;", kinds)?.l()?;
    let mut edge = |name| env.get_field(&edges, name, jni_sig!("I"))?.i().map(|it| it as f32);
    Ok(Insets {
        left: edge(jni_str!("left"))?,
        top: edge(jni_str!("top"))?,
        right: edge(jni_str!("right"))?,
        bottom: edge(jni_str!("bottom"))?,
    })
}

/// UI thread. Follows the system's setting for touch feedback.
pub fn haptic(env: &mut Env, activity: &JObject, kind: Haptic) -> Result<()> {
    let feel = match kind {
        Haptic::Tick => CLOCK_TICK,
        Haptic::Thud => VIRTUAL_KEY,
        Haptic::Crash => LONG_PRESS,
    };
    let view = root_view(env, activity)?;
    call!(env, &view, "performHapticFeedback", "(I)Z", feel).map(drop)
}

/// UI thread.
pub fn keep_screen_on(env: &mut Env, activity: &JObject, on: bool) -> Result<()> {
    let view = root_view(env, activity)?;
    call!(env, &view, "setKeepScreenOn", "(Z)V", on)?.v()
}

/// A new thread. A toast insists on a looper, though the system draws one of plain text itself.
pub fn toast(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    call!(env, static "android/os/Looper", "prepare", "()V")?;
    let text = JString::new(env, text)?;
    let toast = call!(
        env,
        static "android/widget/Toast",
        "makeText",
        "(Landroid/content/Context;Ljava/lang/CharSequence;I)Landroid/widget/Toast;",
        activity,
        &text,
        LENGTH_LONG
    )?
    .l()?;
    call!(env, &toast, "show", "()V")?.v()
}

/// Any thread. Hearing that the focus is lost needs a Java class. The game goes silent anyway when
/// another app comes forward, and Android itself turns it down under a notification.
pub fn hold_audio_focus(env: &mut Env, activity: &JObject, hold: bool) -> Result<()> {
    let usage =
        env.new_object(jni_str!("android/media/AudioAttributes$Builder"), jni_sig!("()V"), &[])?;
    call!(env, &usage, "setUsage", "(I)Landroid/media/AudioAttributes$Builder;", USAGE_GAME)?;
    let usage = call!(env, &usage, "build", "()Landroid/media/AudioAttributes;")?.l()?;
    let request = env.new_object(
        jni_str!("android/media/AudioFocusRequest$Builder"),
        jni_sig!("(I)V"),
        &[AUDIOFOCUS_GAIN.into()],
    )?;
    call!(
        env,
        &request,
        "setAudioAttributes",
        "(Landroid/media/AudioAttributes;)Landroid/media/AudioFocusRequest$Builder;",
        &usage
    )?;
    let request = call!(env, &request, "build", "()Landroid/media/AudioFocusRequest;")?.l()?;
    // Requests with no listener count as one, so a new one abandons the old.
    let audio = service(env, activity, "audio")?;
    if hold {
        call!(env, &audio, "requestAudioFocus", "(Landroid/media/AudioFocusRequest;)I", &request)
    } else {
        call!(
            env,
            &audio,
            "abandonAudioFocusRequest",
            "(Landroid/media/AudioFocusRequest;)I",
            &request
        )
    }
    .map(drop)
}

/// Any thread.
pub fn copy(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let (label, text) = (JString::new(env, "Span & Spire")?, JString::new(env, text)?);
    let clip = call!(
        env,
        static "android/content/ClipData",
        "newPlainText",
        "(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Landroid/content/ClipData;",
        &label,
        &text
    )?
    .l()?;
    let clipboard = service(env, activity, "clipboard")?;
    call!(env, &clipboard, "setPrimaryClip", "(Landroid/content/ClipData;)V", &clip)?.v()
}

/// Any thread. An empty clipboard is empty text.
pub fn paste(env: &mut Env, activity: &JObject) -> Result<String> {
    let clipboard = service(env, activity, "clipboard")?;
    let clip = call!(env, &clipboard, "getPrimaryClip", "()Landroid/content/ClipData;")?.l()?;
    if clip.is_null() {
        return Ok(String::new());
    }
    let item = call!(env, &clip, "getItemAt", "(I)Landroid/content/ClipData$Item;", 0)?.l()?;
    let text = call!(
        env,
        &item,
        "coerceToText",
        "(Landroid/content/Context;)Ljava/lang/CharSequence;",
        activity
    )?
    .l()?;
    Ok(text_of(env, &text)?.unwrap_or_default())
}

/// Any thread. Adds a file to the shared Downloads folder, where it outlives the app, and gives
/// its `content:` address.
pub fn download(
    env: &mut Env,
    activity: &JObject,
    name: &str,
    mime: &str,
    bytes: &[u8],
) -> Result<Option<String>> {
    let details =
        env.new_object(jni_str!("android/content/ContentValues"), jni_sig!("()V"), &[])?;
    for (key, value) in [(DISPLAY_NAME, name), (MIME_TYPE, mime)] {
        let (key, value) = (JString::new(env, key)?, JString::new(env, value)?);
        call!(env, &details, "put", "(Ljava/lang/String;Ljava/lang/String;)V", &key, &value)?;
    }
    let downloads = env
        .get_static_field(
            jni_str!("android/provider/MediaStore$Downloads"),
            jni_str!("EXTERNAL_CONTENT_URI"),
            jni_sig!("Landroid/net/Uri;"),
        )?
        .l()?;
    let resolver = resolver(env, activity)?;
    let file = call!(
        env,
        &resolver,
        "insert",
        "(Landroid/net/Uri;Landroid/content/ContentValues;)Landroid/net/Uri;",
        &downloads,
        &details
    )?
    .l()?;
    let stream = call!(
        env,
        &resolver,
        "openOutputStream",
        "(Landroid/net/Uri;)Ljava/io/OutputStream;",
        &file
    )?
    .l()?;
    let bytes = env.byte_array_from_slice(bytes)?;
    call!(env, &stream, "write", "([B)V", &bytes)?;
    call!(env, &stream, "close", "()V")?;
    text_of(env, &file)
}

/// Any thread. Tells the system that the activity is done, so that it is not started again when
/// the process ends.
pub fn finish(env: &mut Env, activity: &JObject) -> Result<()> {
    call!(env, activity, "finish", "()V")?.v()
}
