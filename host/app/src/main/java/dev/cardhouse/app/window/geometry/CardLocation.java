package dev.cardhouse.app.window.geometry;

/** A card on the table, by its pile and its index from the bottom. The index is -1 for an empty pile. */
public record CardLocation(int pile, int index) {}
