package android.view;

import android.graphics.Insets;

public class WindowInsets {
    public static class Type {
        public static int systemBars() { return 7; }
        public static int displayCutout() { return 128; }
    }

    public Insets getInsets(int kinds) { return new Insets(); }
}
