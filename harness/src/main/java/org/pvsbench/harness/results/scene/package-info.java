/** The scene as one JSON document, for programs in other languages and for results folders. */
@NullMarked
package org.pvsbench.harness.results.scene;

import org.jspecify.annotations.NullMarked;
