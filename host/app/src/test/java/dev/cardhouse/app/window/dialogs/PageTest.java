package dev.cardhouse.app.window.dialogs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import javax.swing.text.Document;
import javax.swing.text.html.HTMLEditorKit;
import org.junit.jupiter.api.Test;

class PageTest {
    @Test
    void markupInAnyPartOfAPageStaysText() throws Exception {
        String markup = "<html></div><img src='card.png'> &amp; <!-- 2 < 3 > 1";
        Page page = new Page()
                .title(markup)
                .heading(markup)
                .paragraph(markup)
                .bullet(markup)
                .entry(markup, markup);

        HTMLEditorKit kit = new HTMLEditorKit();
        Document read = kit.createDefaultDocument();
        kit.read(new StringReader(page.html()), read, 0);

        assertThat(read.getText(0, read.getLength()).lines().filter(markup::equals))
                .hasSize(6);
    }
}
