package android.app;

import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.view.Window;
import rig.Rig;

public class Activity extends Context {
    private final Intent intent;

    public Activity(Intent intent) { this.intent = intent; }
    public Intent getIntent() { return intent; }
    public Application getApplication() { return new Application(); }
    public ComponentName getComponentName() { return new ComponentName(); }
    public Window getWindow() { return new Window(); }
    public void setVolumeControlStream(int stream) { Rig.onUiThread(); }
    public void finish() { Rig.did("finish"); }
}
