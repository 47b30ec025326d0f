package rig;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;

/** What the stand-ins for Android's classes share. Each has only what the game calls. */
public final class Rig {
    private static final StringBuffer DEEDS = new StringBuffer();

    private Rig() {}

    public static Activity activity(String action, String cargo) {
        Intent intent = new Intent("android.intent.action." + action);
        if (action.equals("VIEW")) intent.data = Uri.parse(cargo);
        else if (cargo.startsWith("content:")) intent.stream = Uri.parse(cargo);
        else intent.text = cargo;
        return new Activity(intent);
    }

    public static void did(String deed) {
        DEEDS.append(deed + "\n");
    }

    public static String deeds() {
        return DEEDS.toString();
    }

    /** Android throws when any other thread touches a view. */
    public static void onUiThread() {
        if (!Thread.currentThread().getName().equals("main")) throw new IllegalStateException("not on the UI thread");
    }
}
