package android.graphics;

/** A cut-out at the top. */
public class Insets {
    public final int left = 0, top = 48, right = 0, bottom = 0;
}
