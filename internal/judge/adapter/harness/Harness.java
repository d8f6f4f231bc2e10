package coinline;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.StringTokenizer;

/** Runs one method. Its arguments are the class, the method, and "[]", a list type or "" for its parameter. */
public final class Harness {
    private final Class<?> owner;
    private Method method;

    private Harness(ClassLoader loader, String[] args) throws ReflectiveOperationException {
        owner = Class.forName(args[0], true, loader);
        for (Method m : owner.getDeclaredMethods()) {
            if (m.getName().equals(args[1]) && (m.getParameterCount() == 1 || method == null && m.getParameterCount() == 2)) {
                Class<?> type = m.getParameterTypes()[0];
                boolean isRow = type.isArray() || Collection.class.isAssignableFrom(type);
                if (args[2].isEmpty() ? !isRow : type.getSimpleName().endsWith(args[2])) {
                    method = m;
                }
            }
        }
        if (method == null) {
            throw new NoSuchMethodException(args[1]);
        }
        method.setAccessible(true);
    }

    public static void main(String[] args) throws Exception {
        try (BufferedReader rows = new BufferedReader(new FileReader(System.getenv("COINLINE_ROWS")));
                OutputStream answers = new FileOutputStream(System.getenv("COINLINE_ANSWERS"))) {
            Harness shared = new Harness(Harness.class.getClassLoader(), args);
            boolean reload = System.getenv("COINLINE_RELOAD") != null;
            URL[] here = {new File(".").toURI().toURL()};
            answers.write("ready\n".getBytes("UTF-8"));
            for (String row; (row = rows.readLine()) != null; ) {
                StringBuilder answer = new StringBuilder();
                try {
                    Object result = (reload ? new Harness(new URLClassLoader(here, null), args) : shared).call(row);
                    answer.append('=').append(result);
                } catch (InvocationTargetException e) {
                    answer.append('!').append(e.getCause());
                    StackTraceElement[] frames = e.getCause().getStackTrace();
                    for (int i = 0; i < Math.min(frames.length, 40); i++) {
                        answer.append("\n  at ").append(frames[i]);
                    }
                }
                answer.setLength(Math.min(answer.length(), 10000));
                answers.write(answer.toString().replace('\n', '\f').concat("\n").getBytes("UTF-8"));
            }
        }
    }

    private Object call(String row) throws ReflectiveOperationException {
        Object self = Modifier.isStatic(method.getModifiers()) ? null : create(owner);
        Object argument = parse(row);
        return method.getParameterCount() == 2 ? method.invoke(self, argument, Array.getLength(argument)) : method.invoke(self, argument);
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    @SuppressWarnings("unchecked")
    private Object parse(String row) throws ReflectiveOperationException {
        Class<?> type = method.getParameterTypes()[0];
        boolean wide = method.getGenericParameterTypes()[0].getTypeName().toLowerCase().contains("long");
        Collection<Object> coins = new ArrayList<>();
        if (Collection.class.isAssignableFrom(type) && !type.isInterface()) {
            coins = (Collection<Object>) type.getConstructor().newInstance();
        }
        for (StringTokenizer tokens = new StringTokenizer(row, "[,]"); tokens.hasMoreTokens(); ) {
            String token = tokens.nextToken();
            coins.add(wide ? (Object) Long.valueOf(token) : (Object) Integer.valueOf(token));
        }
        if (!type.isArray()) {
            return type.isInstance(coins) ? coins : coins.iterator().next();
        }
        Object array = Array.newInstance(type.getComponentType(), coins.size());
        int i = 0;
        for (Object coin : coins) {
            Array.set(array, i++, coin);
        }
        return array;
    }
}
