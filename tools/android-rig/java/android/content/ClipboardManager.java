package android.content;

import rig.Rig;

public class ClipboardManager {
    private static ClipData held;

    public void setPrimaryClip(ClipData clip) { held = clip; Rig.did("copy " + clip.text()); }
    public ClipData getPrimaryClip() { Rig.did("paste"); return held; }
}
