package dev.cardhouse.app.window.sound;

import dev.cardhouse.app.window.session.Preferences;
import dev.cardhouse.app.window.session.Session;
import dev.cardhouse.app.window.session.StatusMessage;
import java.util.function.Consumer;

/** Which sound goes with what happens in a game. */
public final class SoundCues {
    private SoundCues() {}

    /** From now on hands each sound to the speaker, while the setting is on. */
    public static void connect(Session session, Consumer<Sound> speaker) {
        Consumer<Sound> cue = sound -> {
            if (session.preferences().isOn(Preferences.Setting.SOUND)) {
                speaker.accept(sound);
            }
        };
        session.onChange(change -> {
            switch (change.kind()) {
                case DEALT -> cue.accept(Sound.DEAL);
                case MOVED, REDONE, UNDONE -> cue.accept(change.after().isWon() ? Sound.WIN : Sound.PLACE);
                case SEATED, JUMPED -> {}
            }
        });
        session.onMessage(message -> {
            if (message.kind() == StatusMessage.Kind.REFUSAL) {
                cue.accept(Sound.REFUSE);
            }
        });
    }
}
