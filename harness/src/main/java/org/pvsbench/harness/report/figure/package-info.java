/**
 * Charts and galleries of pictures, and their files. A figure is plain data that knows nothing of trials. Drawing needs no display and no system font, and never drops a value: zero has its place on a logarithmic axis.
 */
@NullMarked
package org.pvsbench.harness.report.figure;

import org.jspecify.annotations.NullMarked;
