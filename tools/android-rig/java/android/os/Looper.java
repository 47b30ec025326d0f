package android.os;

public class Looper {
    public static final ThreadLocal<Looper> OWN = new ThreadLocal<>();

    public static void prepare() { OWN.set(new Looper()); }
}
