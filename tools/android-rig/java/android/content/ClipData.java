package android.content;

public record ClipData(CharSequence text) {
    public record Item(CharSequence text) {
        public CharSequence coerceToText(Context context) { return text; }
    }

    public static ClipData newPlainText(CharSequence label, CharSequence text) { return new ClipData(text); }
    public Item getItemAt(int index) { return new Item(text); }
}
