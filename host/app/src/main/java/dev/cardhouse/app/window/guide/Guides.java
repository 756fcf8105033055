package dev.cardhouse.app.window.guide;

import dev.cardhouse.app.window.dialogs.RulesView;
import dev.cardhouse.app.window.session.Change;
import dev.cardhouse.app.window.session.Hinter;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.app.window.table.TableView;
import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The table, with what teaches its game laid over it and beside it. None of that is made until it is wanted. */
public final class Guides {
    /** Until the cards are dealt. */
    private static final int OFFER_AFTER_MILLIS = 900;

    private final Session session;
    private final Hinter hinter;
    private final TableView table;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JLayeredPane layers;
    private final Timer offer = new Timer(OFFER_AFTER_MILLIS, due -> offerTour());
    private @Nullable Tours tours;
    private @Nullable Callout hint;
    private @Nullable RulesView docked;

    public Guides(Session session, Hinter hinter, TableView table) {
        this.session = session;
        this.hinter = hinter;
        this.table = table;
        layers = new JLayeredPane() {
            @Override
            public void doLayout() {
                table.setBounds(0, 0, getWidth(), getHeight());
            }
        };
        layers.add(table);
        panel.add(layers);
        offer.setRepeats(false);
        offer.start();
        session.onChange(this::follow);
        session.onClose(offer::stop);
        // Later, so that the table has marked the hint, and the callout can keep off its arrow.
        hinter.onChange(() -> SwingUtilities.invokeLater(this::showHint));
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                closeHint();
            }
        });
    }

    public JComponent panel() {
        return panel;
    }

    public void startTour() {
        hinter.dismiss();
        tours().start();
    }

    /** Opens the rules in a window of their own or, if they are beside the table, closes them. */
    public void showRules() {
        if (docked == null) {
            RulesView.showDialog(
                    SwingUtilities.getWindowAncestor(panel), session.rules(), session.preferences(), this::dockRules);
        } else {
            undockRules();
        }
    }

    /** Ends a tour or declines its offer, and says whether there was either. */
    public boolean dismiss() {
        return tours != null && tours.end();
    }

    /** If one is due, and as soon as the table is still. */
    public void offerTour() {
        offer.stop();
        if (table.isShowing() && Tours.isDue(session)) {
            if (table.isAtRest() && hinter.shown().isEmpty()) {
                tours().offer();
            } else {
                offer.restart();
            }
        }
    }

    private void follow(Change change) {
        closeHint();
        if (tours != null) {
            tours.follow(change);
        }
        if (change.isAnotherGame()) {
            offer.restart();
        }
        if (docked != null && change.before().rules() != change.after().rules()) {
            dockRules();
        }
    }

    private void showHint() {
        // A tour has the player's eye, and the status bar gives the reason too.
        if (hinter.shown().isEmpty() || (tours != null && tours.isRunning())) {
            closeHint();
            return;
        }
        dismiss();
        hint = hint == null ? callout("hintCallout") : hint;
        hint.show(HintCallout.of(session, hinter));
    }

    private void closeHint() {
        if (hint != null) {
            hint.close();
        }
    }

    private Tours tours() {
        if (tours == null) {
            tours = new Tours(session, table, callout("tourCallout"));
        }
        return tours;
    }

    private Callout callout(String name) {
        Callout callout = new Callout(name, table);
        layers.add(callout, JLayeredPane.PALETTE_LAYER);
        return callout;
    }

    private void dockRules() {
        undockRules();
        docked = RulesView.beside(session.rules(), session.preferences(), this::undockRules);
        panel.add(docked, BorderLayout.LINE_END);
        panel.revalidate();
    }

    private void undockRules() {
        if (docked != null) {
            panel.remove(docked);
            docked = null;
            panel.revalidate();
        }
        table.requestFocusInWindow();
    }
}
