package dev.cardhouse.games.house;

import static dev.cardhouse.api.Material.BRICK;
import static dev.cardhouse.api.Material.FOLIAGE;
import static dev.cardhouse.api.Material.LIGHT;
import static dev.cardhouse.api.Material.SHADE;
import static dev.cardhouse.api.Material.STONE;
import static dev.cardhouse.api.Material.TILE;
import static dev.cardhouse.api.Material.WOOD;

import dev.cardhouse.api.Material;
import dev.cardhouse.api.Scenery;

/** The house that the cards hang on. It is symmetrical, so each x here is a distance from its middle. */
final class Facade {
    static final double MIDDLE = 6.25;

    private static final double EAVES = 1.25;
    private static final double GROUND = 4.38;
    private static final double SIDE = 2.92;

    private final Scenery scenery;

    private Facade(Scenery scenery) {
        this.scenery = scenery;
    }

    static void draw(Scenery scenery) {
        Facade facade = new Facade(scenery);
        facade.walls();
        facade.roof();
        facade.window();
        facade.door();
        facade.garden();
    }

    private void walls() {
        across(BRICK, SIDE, EAVES, GROUND);
        across(STONE, SIDE, 2.68, 2.74);
        for (int course = 0; course < 11; course++) {
            double top = EAVES + 0.05 + course * 0.21;
            twice(STONE, SIDE - (course % 2 == 0 ? 0.24 : 0.15), SIDE + 0.02, top, top + 0.2);
        }
        across(SHADE, SIDE + 0.02, EAVES, EAVES + 0.09);
        across(STONE, SIDE + 0.07, GROUND - 0.14, GROUND);
    }

    private void roof() {
        twice(BRICK, 2.64, 2.96, 0.08, 0.9);
        twice(STONE, 2.6, 3, 0.02, 0.09);
        gable(STONE, 0, 2.68, 0.24, 3.24, EAVES);
        gable(TILE, 0.035, 2.63, 0.27, 3.17, EAVES);
        across(STONE, 3.26, EAVES - 0.03, EAVES + 0.04);
    }

    /** The reserve lies in it. */
    private void window() {
        across(STONE, 0.56, 1.55, 2.64);
        across(LIGHT, 0.49, 1.6, 2.6);
        across(STONE, 0.018, 1.6, 2.6);
        across(STONE, 0.49, 1.98, 2.005);
        across(STONE, 0.62, 2.62, 2.74);
    }

    private void door() {
        scenery.oval(STONE, MIDDLE - 0.47, 2.98, 0.94, 0.7);
        scenery.oval(LIGHT, MIDDLE - 0.37, 3.055, 0.74, 0.55);
        across(STONE, 0.012, 3.05, 3.33);
        across(STONE, 0.47, 3.31, GROUND - 0.1);
        across(WOOD, 0.37, 3.37, GROUND - 0.14);
        twice(SHADE, 0.05, 0.29, 3.45, 3.72);
        twice(SHADE, 0.05, 0.29, 3.88, 4.16);
        scenery.oval(LIGHT, MIDDLE + 0.23, 3.775, 0.07, 0.052);
        across(STONE, 0.54, GROUND - 0.14, GROUND - 0.07);
        across(STONE, 0.62, GROUND - 0.07, GROUND);
    }

    private void garden() {
        for (int side = -1; side <= 1; side += 2) {
            scenery.oval(FOLIAGE, MIDDLE + side * 2.98 - 0.2, GROUND - 0.86, 0.4, 0.8);
            scenery.oval(FOLIAGE, MIDDLE + side * 2.95 - 0.28, GROUND - 0.34, 0.56, 0.34);
        }
    }

    private void across(Material material, double halfWidth, double top, double bottom) {
        scenery.box(material, MIDDLE - halfWidth, top, 2 * halfWidth, bottom - top);
    }

    /** A box on each side of the middle. */
    private void twice(Material material, double inner, double outer, double top, double bottom) {
        scenery.box(material, MIDDLE - outer, top, outer - inner, bottom - top);
        scenery.box(material, MIDDLE + inner, top, outer - inner, bottom - top);
    }

    /** A shallow slope from the ridge to a shoulder, and a steep one from there to the eaves. */
    private void gable(
            Material material, double ridge, double shoulderX, double shoulderY, double eavesX, double eavesY) {
        scenery.polygon(
                material,
                MIDDLE,
                ridge,
                MIDDLE + shoulderX,
                shoulderY,
                MIDDLE + eavesX,
                eavesY,
                MIDDLE - eavesX,
                eavesY,
                MIDDLE - shoulderX,
                shoulderY);
    }
}
