package android.view;

import android.os.IBinder;
import rig.Rig;

public class View {
    public IBinder getWindowToken() { return new IBinder() {}; }
    public WindowInsets getRootWindowInsets() { Rig.onUiThread(); return new WindowInsets(); }
    public boolean performHapticFeedback(int feel) { Rig.onUiThread(); Rig.did("haptic"); return true; }
    public void setKeepScreenOn(boolean on) { Rig.onUiThread(); Rig.did("keep screen on " + on); }
}
