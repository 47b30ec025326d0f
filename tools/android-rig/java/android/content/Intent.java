package android.content;

import android.net.Uri;
import android.os.Parcelable;

public class Intent {
    public Uri data, stream;
    public String type, text;
    private final String action;
    private int flags;

    public Intent(String action) { this.action = action; }
    public static Intent createChooser(Intent target, CharSequence title) { return target; }
    public static Intent makeMainActivity(ComponentName name) { return new Intent("android.intent.action.MAIN"); }
    public String getAction() { return action; }
    public Uri getData() { return data; }
    public int getFlags() { return flags; }
    public Intent addFlags(int more) { flags |= more; return this; }
    public Intent setType(String type) { this.type = type; return this; }
    public Parcelable getParcelableExtra(String name) { return name.equals("android.intent.extra.STREAM") ? stream : null; }
    public CharSequence getCharSequenceExtra(String name) { return name.equals("android.intent.extra.TEXT") ? text : null; }

    public Intent putExtra(String name, String value) {
        if (name.equals("android.intent.extra.TEXT")) text = value;
        return this;
    }

    public Intent putExtra(String name, Parcelable value) {
        if (name.equals("android.intent.extra.STREAM")) stream = (Uri) value;
        return this;
    }
}
