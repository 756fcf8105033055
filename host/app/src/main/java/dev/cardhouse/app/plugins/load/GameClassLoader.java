package dev.cardhouse.app.plugins.load;

import dev.cardhouse.api.Game;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.List;
import org.pf4j.ClassLoadingStrategy;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginManager;

/** A plugin sees the JDK, the API, PF4J and SLF4J, and then its own classes. It sees nothing else of the host. */
public final class GameClassLoader extends PluginClassLoader {
    private static final ClassLoader SHARED = new Shared();

    static {
        // A cached jar would stay open, and serve stale resources, after its plugin has gone.
        URLConnection.setDefaultUseCaches("jar", false);
    }

    GameClassLoader(PluginManager manager, PluginDescriptor descriptor, List<Path> classPath) {
        // Parent first, so that a plugin which bundles the API still implements the host's Game.
        super(manager, descriptor, SHARED, ClassLoadingStrategy.APD);
        classPath.forEach(path -> addFile(path.toFile()));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException e) {
            // The JDK gives up on every class of a jar whose manifest begins with a byte order mark.
            URL file = findResource(name.replace('.', '/') + ".class");
            if (file == null) {
                throw e;
            }
            try (InputStream in = file.openStream()) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException damaged) {
                throw new ClassNotFoundException(name, damaged);
            }
        }
    }

    /** Whether a stack frame is in a class of this plugin. */
    public boolean owns(StackTraceElement frame) {
        Class<?> loaded = frame.getModuleName() == null ? findLoadedClass(frame.getClassName()) : null;
        return loaded != null && equals(loaded.getClassLoader());
    }

    private static final class Shared extends ClassLoader {
        static {
            registerAsParallelCapable();
        }

        Shared() {
            super("plugin-api", getPlatformClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            boolean shared = name.startsWith("dev.cardhouse.api.")
                    || name.startsWith("org.pf4j.")
                    || name.startsWith("org.slf4j.");
            return shared ? Game.class.getClassLoader().loadClass(name) : super.loadClass(name, resolve);
        }
    }
}
