package android.view;

/** As Android's own map does, it gives Space as a character, and nothing while Ctrl is held. */
public class KeyCharacterMap {
    public int get(int key, int meta) { return meta != 0 ? 0 : key == 62 ? ' ' : key == 54 ? 'z' : 0; }
    public static int getDeadChar(int accent, int letter) { return 0; }
    public int getKeyboardType() { return 4; }
}
