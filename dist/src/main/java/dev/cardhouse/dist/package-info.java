/** What the launchers start. It is compiled for Java 8, which cannot read JSpecify's package annotation. */
package dev.cardhouse.dist;
