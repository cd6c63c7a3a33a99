/**
 * The scene as one JSON document, for programs in other languages and for results folders.
 *
 * <p>Every number survives the round trip, and a document that no longer matches its hash is refused. The stored PVS,
 * the solids and the source file are left out.
 */
@NullMarked
package org.pvsbench.harness.results.scene;

import org.jspecify.annotations.NullMarked;
