package dev.cardhouse.themes.art;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DomElement;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;

/** One of our SVG files, parsed. JSVG does not promise that threads may share a document, so they take turns. */
final class Drawing {
    private final SVGDocument document;

    Drawing(String name, Map<String, String> colors) {
        LoaderContext context = LoaderContext.builder()
                .preProcessor(root -> recolor(root, colors))
                .build();
        try (InputStream in = Objects.requireNonNull(Drawing.class.getResourceAsStream(name + ".svg"), name)) {
            document = Objects.requireNonNull(new SVGLoader().load(in, null, context), name);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the drawing " + name, e);
        }
    }

    synchronized void paint(Graphics2D g) {
        document.render(null, g, document.viewBox());
    }

    synchronized Shape outline() {
        return document.computeShape(document.viewBox());
    }

    private static void recolor(DomElement element, Map<String, String> colors) {
        for (String name : element.classNames()) {
            int dash = name.indexOf('-');
            String color = colors.get(name.substring(dash + 1));
            if (dash > 0 && color != null) {
                element.setAttribute(name.substring(0, dash), color);
            }
        }
        for (DomElement child : element.children()) {
            recolor(child, colors);
        }
    }
}
