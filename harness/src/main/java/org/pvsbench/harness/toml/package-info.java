/** Reads the TOML files that users write. Every fault in one is reported with its file and line. */
@NullMarked
package org.pvsbench.harness.toml;

import org.jspecify.annotations.NullMarked;
