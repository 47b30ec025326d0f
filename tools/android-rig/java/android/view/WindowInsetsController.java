package android.view;

import rig.Rig;

public class WindowInsetsController {
    public void setSystemBarsBehavior(int behavior) { Rig.onUiThread(); }
    public void hide(int kinds) { Rig.onUiThread(); Rig.did("hide bars"); }
}
