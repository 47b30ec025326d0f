package android.net;

import android.os.Parcelable;

public record Uri(String text) implements Parcelable {
    public static Uri parse(String text) { return new Uri(text); }
    @Override public String toString() { return text; }
}
