package android.content;

public class ContentValues {
    String name, type;

    public void put(String key, String value) {
        if (key.equals("_display_name")) name = value;
        if (key.equals("mime_type")) type = value;
    }
}
