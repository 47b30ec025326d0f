//! The JVM, and the rig's side of the classes in `java/`.

use anyhow::{Result, ensure};
use jni::{
    JavaVM, jni_sig, jni_str,
    objects::JString,
    sys::{JNI_VERSION_1_8, JavaVMInitArgs, JavaVMOption},
};
use std::{ffi::CString, mem, ptr};

/// The calling thread becomes Java's main one.
pub fn start(library: &str, classes: &str) -> Result<JavaVM> {
    type Create =
        unsafe extern "C" fn(&mut *mut jni::sys::JavaVM, &mut usize, &JavaVMInitArgs) -> i32;
    // With no compiler and the simplest collector, it starts soonest under qemu.
    let options = [
        "-Xcheck:jni",
        "-Xint",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        &format!("-Djava.class.path={classes}"),
    ];
    let options = options.into_iter().map(CString::new).collect::<Result<Vec<_>, _>>()?;
    let option = |it: &CString| JavaVMOption {
        optionString: it.as_ptr().cast_mut(),
        extraInfo: ptr::null_mut(),
    };
    let mut options: Vec<_> = options.iter().map(option).collect();
    let arguments = JavaVMInitArgs {
        version: JNI_VERSION_1_8,
        nOptions: options.len() as i32,
        options: options.as_mut_ptr(),
        ignoreUnrecognized: false,
    };
    // SAFETY: this is that function's signature, and the options outlive the call.
    unsafe {
        let jvm = libc::dlopen(CString::new(library)?.as_ptr(), libc::RTLD_NOW);
        ensure!(!jvm.is_null(), "cannot load {library}");
        let create: Create = mem::transmute(libc::dlsym(jvm, c"JNI_CreateJavaVM".as_ptr()));
        let mut vm = ptr::null_mut();
        ensure!(create(&mut vm, &mut 0, &arguments) == 0, "cannot start Java");
        Ok(JavaVM::from_raw(vm))
    }
}

/// A global reference to a new activity, whose intent has this action and carries this.
pub fn new_activity(vm: &JavaVM, action: &str, cargo: &str) -> Result<usize> {
    vm.attach_current_thread(|env| {
        let (action, cargo) = (JString::new(env, action)?, JString::new(env, cargo)?);
        let signature = jni_sig!("(Ljava/lang/String;Ljava/lang/String;)Landroid/app/Activity;");
        let arguments = [(&action).into(), (&cargo).into()];
        let activity = env
            .call_static_method(jni_str!("rig/Rig"), jni_str!("activity"), signature, &arguments)?
            .l()?;
        Ok(env.new_global_ref(activity)?.into_raw() as usize)
    })
}

/// A line for each thing that the library has had the system do.
pub fn deeds(vm: &JavaVM) -> Result<String> {
    vm.attach_current_thread(|env| {
        let signature = jni_sig!("()Ljava/lang/String;");
        let deeds =
            env.call_static_method(jni_str!("rig/Rig"), jni_str!("deeds"), signature, &[])?.l()?;
        Ok(env.cast_local::<JString>(deeds)?.try_to_string(env)?)
    })
}
