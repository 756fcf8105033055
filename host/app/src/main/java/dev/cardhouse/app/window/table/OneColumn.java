package dev.cardhouse.app.window.table;

import javax.accessibility.Accessible;
import javax.accessibility.AccessibleSelection;
import javax.accessibility.AccessibleTable;
import org.jspecify.annotations.Nullable;

/** Presents a component's children as a table of one column, with no headings, whose last row is always selected. */
interface OneColumn extends AccessibleTable, AccessibleSelection {
    int getAccessibleChildrenCount();

    @Nullable
    Accessible getAccessibleChild(int index);

    private int lastRow() {
        return getAccessibleChildrenCount() - 1;
    }

    @Override
    default int getAccessibleRowCount() {
        return getAccessibleChildrenCount();
    }

    @Override
    default int getAccessibleColumnCount() {
        return 1;
    }

    @Override
    default @Nullable Accessible getAccessibleAt(int row, int column) {
        return column == 0 ? getAccessibleChild(row) : null;
    }

    @Override
    default int getAccessibleRowExtentAt(int row, int column) {
        return 1;
    }

    @Override
    default int getAccessibleColumnExtentAt(int row, int column) {
        return 1;
    }

    @Override
    default boolean isAccessibleSelected(int row, int column) {
        return row == lastRow();
    }

    @Override
    default boolean isAccessibleRowSelected(int row) {
        return row == lastRow();
    }

    @Override
    default boolean isAccessibleColumnSelected(int column) {
        return false;
    }

    @Override
    default boolean isAccessibleChildSelected(int index) {
        return index == lastRow();
    }

    @Override
    default int[] getSelectedAccessibleRows() {
        return new int[] {lastRow()};
    }

    @Override
    default int[] getSelectedAccessibleColumns() {
        return new int[] {0};
    }

    @Override
    default int getAccessibleSelectionCount() {
        return 1;
    }

    @Override
    default @Nullable Accessible getAccessibleSelection(int index) {
        return index == 0 ? getAccessibleChild(lastRow()) : null;
    }

    @Override
    default @Nullable Accessible getAccessibleCaption() {
        return null;
    }

    @Override
    default @Nullable Accessible getAccessibleSummary() {
        return null;
    }

    @Override
    default @Nullable AccessibleTable getAccessibleRowHeader() {
        return null;
    }

    @Override
    default @Nullable AccessibleTable getAccessibleColumnHeader() {
        return null;
    }

    @Override
    default @Nullable Accessible getAccessibleRowDescription(int row) {
        return null;
    }

    @Override
    default @Nullable Accessible getAccessibleColumnDescription(int column) {
        return null;
    }

    @Override
    default void setAccessibleCaption(Accessible caption) {}

    @Override
    default void setAccessibleSummary(Accessible summary) {}

    @Override
    default void setAccessibleRowHeader(AccessibleTable header) {}

    @Override
    default void setAccessibleColumnHeader(AccessibleTable header) {}

    @Override
    default void setAccessibleRowDescription(int row, Accessible description) {}

    @Override
    default void setAccessibleColumnDescription(int column, Accessible description) {}

    @Override
    default void addAccessibleSelection(int index) {}

    @Override
    default void removeAccessibleSelection(int index) {}

    @Override
    default void clearAccessibleSelection() {}

    @Override
    default void selectAllAccessibleSelection() {}
}
