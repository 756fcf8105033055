package dev.cardhouse.app.plugins;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.pf4j.DefaultPluginDescriptor;
import org.pf4j.ExtensionFinder;
import org.pf4j.IndexedExtensionFinder;
import org.pf4j.JarPluginManager;
import org.pf4j.Plugin;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginDescriptorFinder;
import org.pf4j.PluginFactory;
import org.pf4j.PluginLoader;
import org.pf4j.PluginManager;
import org.pf4j.PluginRuntimeException;
import org.pf4j.PluginWrapper;

/** A PF4J manager for one jar. With several, whatever one jar does wrong takes the others with it. */
final class SingleJarManager extends JarPluginManager {
    private final Path jar;

    SingleJarManager(Path jar, Descriptor descriptor) {
        super(jar);
        this.jar = jar;
        setSystemVersion(ApiVersion.CURRENT);
        pluginDescriptorFinder = new Known(descriptor);
        pluginLoader = new Isolating(this);
    }

    /** Opens the jar, and runs none of its code. */
    PluginWrapper open() {
        return getPlugin(loadPlugin(jar));
    }

    @Override
    protected ExtensionFinder createExtensionFinder() {
        return new IndexedExtensionFinder(this) {
            @Override
            public Map<String, Set<String>> readClasspathStorages() {
                return Map.of();
            }
        };
    }

    /** PF4J's own factory logs what went wrong and returns null; the player needs the cause. */
    @Override
    protected PluginFactory createPluginFactory() {
        return wrapper -> {
            try {
                Class<? extends Plugin> type = wrapper.getPluginClassLoader()
                        .loadClass(wrapper.getDescriptor().getPluginClass())
                        .asSubclass(Plugin.class);
                try {
                    return type.getConstructor().newInstance();
                } catch (NoSuchMethodException e) {
                    return type.getConstructor(PluginWrapper.class).newInstance(wrapper);
                }
            } catch (ReflectiveOperationException e) {
                throw new PluginRuntimeException(e);
            }
        };
    }

    /** Hands PF4J the manifest as it was read and checked. */
    private record Known(Descriptor known) implements PluginDescriptorFinder {
        @Override
        public boolean isApplicable(Path path) {
            return true;
        }

        @Override
        public PluginDescriptor find(Path path) {
            String type = known.pluginClass().isEmpty() ? Plugin.class.getName() : known.pluginClass();
            return new DefaultPluginDescriptor(
                    known.id(), known.description(), type, known.version(), "*", known.author(), "");
        }
    }

    private record Isolating(PluginManager manager) implements PluginLoader {
        @Override
        public boolean isApplicable(Path path) {
            return true;
        }

        @Override
        public ClassLoader loadPlugin(Path path, PluginDescriptor descriptor) {
            return new GameClassLoader(manager, descriptor, path);
        }
    }
}
