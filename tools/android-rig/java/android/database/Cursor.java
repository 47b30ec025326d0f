package android.database;

public record Cursor(String name) {
    public int getColumnIndex(String column) { return column.equals("_display_name") ? 0 : -1; }
    public boolean moveToFirst() { return true; }
    public String getString(int column) { return name; }
    public void close() {}
}
