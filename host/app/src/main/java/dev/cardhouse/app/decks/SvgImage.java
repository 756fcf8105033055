package dev.cardhouse.app.decks;

import static dev.cardhouse.engine.text.Messages.text;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.RenderableResource;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.RenderContext;
import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import dev.cardhouse.themes.art.Drawings;
import dev.cardhouse.themes.art.Images;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.util.Base64;
import java.util.Optional;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** An SVG file from a stranger. It is drawn from its own bytes alone: whatever it links to is left out. */
final class SvgImage {
    static final int MOST_SHAPES = 50_000;

    /** JSVG's own limit of 2,000 shapes is too few for a traced court card. */
    private static final DocumentLimits LIMITS = new DocumentLimits(60, 15, MOST_SHAPES);

    private static final String BASE64 = ";base64,";

    private final String file;
    private @Nullable DeckException refused;

    private SvgImage(String file) {
        this.file = file;
    }

    /** The image in its own proportions, with this many pixels on its longer side. */
    static BufferedImage draw(String file, byte[] bytes, int pixels) throws DeckException {
        SVGDocument document = new SvgImage(file).parse(bytes);
        FloatSize size = document.size();
        float scale = pixels / Math.max(size.width, size.height);
        int width = Math.round(size.width * scale);
        int height = Math.round(size.height * scale);
        return Images.painted(width, height, g -> {
            Graphics2D pen = Drawings.smooth(g);
            pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            pen.setColor(Color.BLACK);
            pen.scale(width / size.width, height / size.height);
            document.render(null, pen, new ViewBox(size));
            pen.dispose();
        });
    }

    private SVGDocument parse(byte[] bytes) throws DeckException {
        LoaderContext context = LoaderContext.builder()
                .documentLimits(LIMITS)
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .resourceLoader((document, uri) -> {
                    Optional<RenderableResource> image = embedded(uri);
                    return platform -> image;
                })
                .build();
        SVGDocument document = new SVGLoader().load(() -> xml(bytes), null, context);
        if (refused != null) {
            throw refused;
        } else if (document == null) {
            throw new DeckException(text("decks.badSvg", file, MOST_SHAPES));
        }
        return document;
    }

    /** JSVG's own reader refuses the entities that Illustrator declares. The JDK limits how far they may expand. */
    private static XMLEventReader xml(byte[] bytes) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setXMLResolver((publicId, systemId, base, namespace) -> InputStream.nullInputStream());
        return factory.createXMLEventReader(new ByteArrayInputStream(bytes));
    }

    /** JSVG's own loader would decode an image of any size. */
    private Optional<RenderableResource> embedded(URI uri) {
        String data = "data".equals(uri.getScheme()) ? uri.getSchemeSpecificPart() : "";
        int start = data.indexOf(BASE64);
        if (start < 0 || data.startsWith("image/svg")) {
            return Optional.empty();
        }
        try {
            byte[] bytes = Base64.getMimeDecoder().decode(data.substring(start + BASE64.length()));
            return Optional.of(new Embedded(Rasters.decode(file, bytes)));
        } catch (DeckException e) {
            refused = e;
            return Optional.empty();
        }
    }

    private record Embedded(BufferedImage image) implements RenderableResource {
        @Override
        public FloatSize intrinsicSize(RenderContext context) {
            return new FloatSize((float) image.getWidth(), (float) image.getHeight());
        }

        @Override
        public void render(Output output, RenderContext context, AffineTransform transform) {
            output.drawImage(image, transform, null);
        }
    }
}
