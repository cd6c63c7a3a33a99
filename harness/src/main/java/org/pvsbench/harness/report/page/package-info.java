/**
 * Writes {@code index.html} from a results folder. The page's template, styles and JavaScript modules are resources of
 * this package; {@code data.d.ts} among them declares the JSON that the records here become.
 */
@NullMarked
package org.pvsbench.harness.report.page;

import org.jspecify.annotations.NullMarked;
