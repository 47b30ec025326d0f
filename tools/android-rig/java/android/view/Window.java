package android.view;

import rig.Rig;

public class Window {
    public View getDecorView() { return new View(); }
    public void setDecorFitsSystemWindows(boolean fits) { Rig.onUiThread(); }
    public WindowInsetsController getInsetsController() { return new WindowInsetsController(); }
}
