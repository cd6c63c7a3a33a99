/**
 * Certificates, witnesses and holes as files.
 *
 * <p>A certificate's summary is written last, so a folder that has one is whole. Coordinates read back as the same
 * doubles, which the exact checker needs. Nothing is checked for truth here.
 */
@NullMarked
package org.pvsbench.harness.results.certificate;

import org.jspecify.annotations.NullMarked;
