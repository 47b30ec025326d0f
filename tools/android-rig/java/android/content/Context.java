package android.content;

import android.content.res.AssetManager;
import android.media.AudioManager;
import android.view.inputmethod.InputMethodManager;
import rig.Rig;

public class Context {
    public static final String INPUT_METHOD_SERVICE = "input_method";

    public AssetManager getAssets() { return new AssetManager(); }
    public ContentResolver getContentResolver() { return new ContentResolver(); }

    public Object getSystemService(String name) {
        return switch (name) {
            case "audio" -> new AudioManager();
            case "clipboard" -> new ClipboardManager();
            case INPUT_METHOD_SERVICE -> new InputMethodManager();
            default -> null;
        };
    }

    public void startActivity(Intent intent) {
        if (intent.text != null) Rig.did("send " + intent.type + " " + intent.text);
        // GRANT_READ_URI_PERMISSION.
        else if (intent.stream != null && intent.getFlags() == 1) Rig.did("send " + intent.type + " " + intent.stream);
        else if (intent.getAction().equals("android.intent.action.VIEW_DOWNLOADS")) Rig.did("show downloads");
        // NEW_TASK, CLEAR_TOP and SINGLE_TOP.
        else if (intent.getFlags() == 0x34000000) Rig.did("start game");
    }
}
