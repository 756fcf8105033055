package dev.cardhouse.engine.rules;

import dev.cardhouse.api.Attempt;
import dev.cardhouse.api.Card;
import dev.cardhouse.api.Pile;
import dev.cardhouse.engine.cards.Cards;
import dev.cardhouse.engine.cards.Moves;
import dev.cardhouse.engine.cards.Position;
import java.util.Arrays;
import java.util.List;

/** What a veto is shown. Face-down cards are left out, so that no refusal can give one away. */
record SeenAttempt(Position position, int move, List<Pile> handles) implements Attempt {
    @Override
    public Pile from() {
        return handles.get(Moves.from(move));
    }

    @Override
    public Pile to() {
        return handles.get(Moves.to(move));
    }

    @Override
    public List<Card> cards() {
        List<Card> source = faceUp(from());
        return source.subList(source.size() - Moves.count(move), source.size());
    }

    @Override
    public List<Card> faceUp(Pile pile) {
        return Arrays.stream(position.cards(handles.indexOf(pile)))
                .filter(card -> !Cards.isDown(card))
                .mapToObj(Cards::toCard)
                .toList();
    }

    @Override
    public int size(Pile pile) {
        return position.size(handles.indexOf(pile));
    }
}
