package dev.cardhouse.app.window.table;

import dev.cardhouse.app.window.geometry.TableGeometry;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.engine.describe.Narration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import org.jspecify.annotations.Nullable;

/** The table as a screen reader finds it: a list for each pile, with an item for each card that a player could see. */
final class AccessiblePiles {
    private final Session session;
    private final Accessible table;
    private final Supplier<TableGeometry> geometry;
    private final IntSupplier focused;
    private final Map<Integer, Accessible> piles = new HashMap<>();

    AccessiblePiles(Session session, Accessible table, Supplier<TableGeometry> geometry, IntSupplier focused) {
        this.session = session;
        this.table = table;
        this.geometry = geometry;
        this.focused = focused;
    }

    int count() {
        return session.position().pileCount();
    }

    /** The same object each time, as readers tell by identity that the focus has moved. */
    Accessible pile(int index) {
        return piles.computeIfAbsent(index, PileNode::new);
    }

    private int shown(int pile) {
        return pile < count() ? geometry.get().shown(session.position(), pile) : 0;
    }

    /** A card, unless it is a pile. */
    private static class Node extends AccessibleContext implements Accessible {
        final int index;

        Node(Accessible parent, int index) {
            this.index = index;
            accessibleParent = parent;
        }

        @Override
        public AccessibleContext getAccessibleContext() {
            return this;
        }

        @Override
        public int getAccessibleIndexInParent() {
            return index;
        }

        @Override
        public AccessibleStateSet getAccessibleStateSet() {
            return new AccessibleStateSet(
                    new AccessibleState[] {AccessibleState.ENABLED, AccessibleState.VISIBLE, AccessibleState.SHOWING});
        }

        @Override
        public Locale getLocale() {
            return Locale.getDefault();
        }

        @Override
        public AccessibleRole getAccessibleRole() {
            return AccessibleRole.LIST_ITEM;
        }

        @Override
        public int getAccessibleChildrenCount() {
            return 0;
        }

        @Override
        public @Nullable Accessible getAccessibleChild(int child) {
            return null;
        }
    }

    private final class PileNode extends Node {
        PileNode(int index) {
            super(table, index);
        }

        @Override
        public String getAccessibleName() {
            return index < count() ? Narration.pile(session.rules(), session.position(), index) : "";
        }

        @Override
        public String getAccessibleDescription() {
            return index < count() ? Narration.cards(session.position(), index, shown(index)) : "";
        }

        @Override
        public AccessibleRole getAccessibleRole() {
            return AccessibleRole.LIST;
        }

        @Override
        public AccessibleStateSet getAccessibleStateSet() {
            AccessibleStateSet states = super.getAccessibleStateSet();
            states.add(AccessibleState.FOCUSABLE);
            if (focused.getAsInt() == index) {
                states.add(AccessibleState.FOCUSED);
            }
            return states;
        }

        @Override
        public int getAccessibleChildrenCount() {
            return shown(index);
        }

        @Override
        public @Nullable Accessible getAccessibleChild(int child) {
            if (child < 0 || child >= shown(index)) {
                return null;
            }
            int card = session.position().card(index, session.position().size(index) - shown(index) + child);
            Node node = new Node(this, child);
            node.setAccessibleName(Narration.card(card));
            return node;
        }
    }
}
