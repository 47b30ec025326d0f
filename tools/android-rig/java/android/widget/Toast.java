package android.widget;

import android.content.Context;
import android.os.Looper;
import rig.Rig;

public record Toast(CharSequence text) {
    public static Toast makeText(Context context, CharSequence text, int length) {
        if (Looper.OWN.get() == null) throw new NullPointerException("a toast needs a looper");
        return new Toast(text);
    }

    public void show() { Rig.did("toast " + text); }
}
