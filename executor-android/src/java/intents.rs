//! The calls that pass things to other apps, and take them in.

use super::{DISPLAY_NAME, finish, resolver, text_of};
use jni::{
    Env,
    errors::Result,
    jni_sig, jni_str,
    objects::{JObject, JString},
};

const ACTION_SEND: &str = "android.intent.action.SEND";
const ACTION_VIEW: &str = "android.intent.action.VIEW";
const ACTION_VIEW_DOWNLOADS: &str = "android.intent.action.VIEW_DOWNLOADS";
const EXTRA_TEXT: &str = "android.intent.extra.TEXT";
const EXTRA_STREAM: &str = "android.intent.extra.STREAM";
const FLAG_GRANT_READ_URI_PERMISSION: i32 = 1;
const FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY: i32 = 0x0010_0000;
const FLAG_ACTIVITY_CLEAR_TOP: i32 = 0x0400_0000;
const FLAG_ACTIVITY_NEW_TASK: i32 = 0x1000_0000;
const FLAG_ACTIVITY_SINGLE_TOP: i32 = 0x2000_0000;

/// How many bytes of a file are asked for at a time.
const CHUNK: usize = 64 * 1024;

pub enum Shared {
    Text(String),
    Link(String),
    /// Its `content:` address.
    File(String),
}

fn new_intent<'a>(env: &mut Env<'a>, action: &str) -> Result<JObject<'a>> {
    let action = JString::new(env, action)?;
    env.new_object(
        jni_str!("android/content/Intent"),
        jni_sig!("(Ljava/lang/String;)V"),
        &[(&action).into()],
    )
}

fn send_intent<'a>(env: &mut Env<'a>, mime: &str) -> Result<JObject<'a>> {
    let intent = new_intent(env, ACTION_SEND)?;
    let kind = JString::new(env, mime)?;
    call!(env, &intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &kind)?;
    Ok(intent)
}

/// UI thread.
pub fn share(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let intent = send_intent(env, "text/plain")?;
    let (key, text) = (JString::new(env, EXTRA_TEXT)?, JString::new(env, text)?);
    call!(
        env,
        &intent,
        "putExtra",
        "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
        &key,
        &text
    )?;
    choose_app(env, activity, &intent)
}

/// UI thread. `address` is a `content:` one, which the chosen app may then read.
pub fn share_file(env: &mut Env, activity: &JObject, mime: &str, address: &str) -> Result<()> {
    let intent = send_intent(env, mime)?;
    let (key, file) = (JString::new(env, EXTRA_STREAM)?, uri(env, address)?);
    call!(
        env,
        &intent,
        "putExtra",
        "(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;",
        &key,
        &file
    )?;
    call!(env, &intent, "addFlags", "(I)Landroid/content/Intent;", FLAG_GRANT_READ_URI_PERMISSION)?;
    choose_app(env, activity, &intent)
}

/// UI thread, since starting an activity cancels the input that this one's views have pending.
fn choose_app(env: &mut Env, activity: &JObject, intent: &JObject) -> Result<()> {
    let untitled = JObject::null();
    let chooser = call!(
        env,
        static "android/content/Intent",
        "createChooser",
        "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
        intent,
        &untitled
    )?
    .l()?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &chooser)?.v()
}

/// UI thread. Opens the system's file browser at Downloads, in a task of its own.
pub fn show_downloads(env: &mut Env, activity: &JObject) -> Result<()> {
    let intent = new_intent(env, ACTION_VIEW_DOWNLOADS)?;
    call!(env, &intent, "addFlags", "(I)Landroid/content/Intent;", FLAG_ACTIVITY_NEW_TASK)?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &intent)?.v()
}

/// Any thread. What this activity was started with.
pub fn shared(env: &mut Env, activity: &JObject) -> Result<Option<Shared>> {
    let intent = call!(env, activity, "getIntent", "()Landroid/content/Intent;")?.l()?;
    // The list of recent apps repeats whichever intent began the task.
    if call!(env, &intent, "getFlags", "()I")?.i()? & FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0 {
        return Ok(None);
    }
    // Any other scheme would have the game read with its own rights, and not the sender's.
    let is_file = |address: &String| address.starts_with("content:");
    let action = call!(env, &intent, "getAction", "()Ljava/lang/String;")?.l()?;
    match text_of(env, &action)?.as_deref() {
        Some(ACTION_VIEW) => {
            let address = call!(env, &intent, "getData", "()Landroid/net/Uri;")?.l()?;
            let kind = |it| if is_file(&it) { Shared::File(it) } else { Shared::Link(it) };
            Ok(text_of(env, &address)?.map(kind))
        }
        Some(ACTION_SEND) => {
            let (file, text) = (JString::new(env, EXTRA_STREAM)?, JString::new(env, EXTRA_TEXT)?);
            let file = call!(
                env,
                &intent,
                "getParcelableExtra",
                "(Ljava/lang/String;)Landroid/os/Parcelable;",
                &file
            )?
            .l()?;
            let text = call!(
                env,
                &intent,
                "getCharSequenceExtra",
                "(Ljava/lang/String;)Ljava/lang/CharSequence;",
                &text
            )?
            .l()?;
            let file = text_of(env, &file)?.filter(is_file).map(Shared::File);
            Ok(file.or(text_of(env, &text)?.map(Shared::Text)))
        }
        _ => Ok(None),
    }
}

fn uri<'a>(env: &mut Env<'a>, address: &str) -> Result<JObject<'a>> {
    let address = JString::new(env, address)?;
    call!(env, static "android/net/Uri", "parse", "(Ljava/lang/String;)Landroid/net/Uri;", &address)?.l()
}

/// Any thread but the UI's. The name that the sender shows for a file, if it tells.
pub fn name(env: &mut Env, activity: &JObject, address: &str) -> Result<Option<String>> {
    let (resolver, file, any) = (resolver(env, activity)?, uri(env, address)?, JObject::null());
    let row = call!(
        env,
        &resolver,
        "query",
        "(Landroid/net/Uri;[Ljava/lang/String;Landroid/os/Bundle;Landroid/os/CancellationSignal;)Landroid/database/Cursor;",
        &file,
        &any,
        &any,
        &any
    )?
    .l()?;
    if row.is_null() {
        return Ok(None);
    }
    let column = JString::new(env, DISPLAY_NAME)?;
    let column = call!(env, &row, "getColumnIndex", "(Ljava/lang/String;)I", &column)?.i()?;
    let mut name = JObject::null();
    if column >= 0 && call!(env, &row, "moveToFirst", "()Z")?.z()? {
        name = call!(env, &row, "getString", "(I)Ljava/lang/String;", column)?.l()?;
    }
    call!(env, &row, "close", "()V")?;
    text_of(env, &name)
}

/// Any thread but the UI's. It stops as soon as it has more than `most` bytes.
pub fn read(env: &mut Env, activity: &JObject, address: &str, most: usize) -> Result<Vec<u8>> {
    let (resolver, file) = (resolver(env, activity)?, uri(env, address)?);
    let stream = call!(
        env,
        &resolver,
        "openInputStream",
        "(Landroid/net/Uri;)Ljava/io/InputStream;",
        &file
    )?
    .l()?;
    let (chunk, mut copy, mut bytes) = (env.new_byte_array(CHUNK)?, vec![0; CHUNK], Vec::new());
    while bytes.len() <= most
        && let Ok(count) = usize::try_from(call!(env, &stream, "read", "([B)I", &chunk)?.i()?)
    {
        chunk.get_region(env, 0, &mut copy[..count])?;
        bytes.extend(copy[..count].iter().map(|&byte| byte as u8));
    }
    call!(env, &stream, "close", "()V")?;
    Ok(bytes)
}

/// Any thread. Ends this activity, and brings the game's forward or starts it.
pub fn give_way_to_game(env: &mut Env, activity: &JObject) -> Result<()> {
    let name =
        call!(env, activity, "getComponentName", "()Landroid/content/ComponentName;")?.l()?;
    let intent = call!(
        env,
        static "android/content/Intent",
        "makeMainActivity",
        "(Landroid/content/ComponentName;)Landroid/content/Intent;",
        &name
    )?
    .l()?;
    let flags = FLAG_ACTIVITY_NEW_TASK | FLAG_ACTIVITY_CLEAR_TOP | FLAG_ACTIVITY_SINGLE_TOP;
    call!(env, &intent, "addFlags", "(I)Landroid/content/Intent;", flags)?;
    let app = call!(env, activity, "getApplication", "()Landroid/app/Application;")?.l()?;
    // First, or Android could take this instance for the one that is meant.
    finish(env, activity)?;
    call!(env, &app, "startActivity", "(Landroid/content/Intent;)V", &intent)?.v()
}
