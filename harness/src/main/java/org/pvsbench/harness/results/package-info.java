/** What a results folder holds, and how it is read and written. Nothing is computed here. */
@NullMarked
package org.pvsbench.harness.results;

import org.jspecify.annotations.NullMarked;
