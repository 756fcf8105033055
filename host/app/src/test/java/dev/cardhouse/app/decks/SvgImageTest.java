package dev.cardhouse.app.decks;

import static dev.cardhouse.specimens.TestDeck.flat;
import static dev.cardhouse.specimens.TestDeck.png;
import static dev.cardhouse.specimens.TestDeck.svg;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SvgImageTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final String RED_SHAPE =
            "<rect xmlns='http://www.w3.org/2000/svg' id='a' width='50' height='70' fill='red'/>";

    @Test
    void readsNoOtherFile(@TempDir Path folder) throws Exception {
        Files.write(folder.resolve("red.png"), png(5, 7, RED));
        Files.writeString(folder.resolve("red.svg"), svg(RED_SHAPE));
        Files.writeString(folder.resolve("red.xml"), RED_SHAPE);
        Files.writeString(folder.resolve("red.css"), "rect { fill: red }");
        Files.writeString(folder.resolve("red.dtd"), "<!ATTLIST rect style CDATA 'fill:red'>");

        for (String base : List.of(folder.toUri().toString(), folder.toUri().getRawPath())) {
            for (String document : linkingTo(base)) {
                assertThat(middle(document)).as(document).isEqualTo(BLUE);
            }
        }
    }

    @Test
    void asksNoServer() throws Exception {
        List<String> asked = new CopyOnWriteArrayList<>();
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", exchange -> {
            asked.add(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        server.start();
        try {
            String base = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
            for (String document : linkingTo(base)) {
                assertThat(middle(document)).as(document).isEqualTo(BLUE);
            }
            fetch(base + "listening");
        } finally {
            server.stop(0);
        }
        assertThat(asked).containsExactly("/listening");
    }

    @Test
    void drawsAnImageThatItCarries() throws DeckException {
        String data = Base64.getMimeEncoder().encodeToString(png(50, 70, RED));

        assertThat(middle(svg("<image width='50' height='70' xlink:href='data:image/png;base64," + data + "'/>")))
                .isEqualTo(RED);
    }

    @Test
    void drawsWhatEditorsWrite() throws DeckException {
        String entities = "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]>"
                + "<svg xmlns='&ns;' width='5' height='7'><rect x='2' y='3' width='1' height='1' fill='red'/></svg>";
        String inches = "<svg xmlns='http://www.w3.org/2000/svg' width='2.5in' height='3.5in' viewBox='-25 -35 50 70'>"
                + "<style>.ink { fill: red }</style><circle class='ink' r='4'/></svg>";

        assertThat(middle(entities)).isEqualTo(RED);
        assertThat(middle(inches)).isEqualTo(RED);
        assertThat(middle(svg(flat(RED).repeat(3000)))).isEqualTo(RED);
    }

    /** Blue cards that would turn red if what they link to were read. */
    private static List<String> linkingTo(String base) {
        String blue = flat(BLUE);
        return List.of(
                svg(blue + "<image width='50' height='70' xlink:href='" + base + "red.png'/>"),
                svg(blue + "<image width='50' height='70' href='" + base + "red.svg'/>"),
                svg(blue + "<use xlink:href='" + base + "red.svg#a'/>"),
                svg(blue + "<filter id='f'><feImage href='" + base + "red.png'/></filter><g filter='url(#f)'>" + blue
                        + "</g>"),
                svg(blue + "<rect width='5' height='7' fill='url(" + base + "red.svg#a)'/>"),
                svg("<style>@import url(" + base + "red.css);</style>" + blue),
                "<?xml-stylesheet href='" + base + "red.css'?>" + svg(blue),
                "<!DOCTYPE svg SYSTEM '" + base + "red.dtd'>" + svg(blue),
                "<!DOCTYPE svg [<!ENTITY % more SYSTEM '" + base + "red.dtd'> %more;]>" + svg(blue),
                "<!DOCTYPE svg [<!ENTITY red SYSTEM '" + base + "red.xml'>]>" + svg(blue + "&red;"));
    }

    private static void fetch(String address) throws IOException {
        try (InputStream in = URI.create(address).toURL().openStream()) {
            in.readAllBytes();
        }
    }

    private static int middle(String document) throws DeckException {
        return SvgImage.draw("card.svg", document.getBytes(UTF_8), 70).getRGB(25, 35);
    }
}
