package dev.cardhouse.app.window.session;

/** A line for the status bar and for screen readers. */
public record Message(String text, boolean isRefusal) {}
