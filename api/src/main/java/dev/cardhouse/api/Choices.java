package dev.cardhouse.api;

/** The value chosen for each of a game's options. */
public interface Choices {
    /** Returns the chosen value of one of {@link Game#options()}. */
    <T> T get(Option<T> option);
}
