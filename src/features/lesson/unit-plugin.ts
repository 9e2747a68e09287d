import type { MdastPluginDefinition } from 'satteri';

const SPACE_BEFORE_UNIT = /(?<=\d) (?=(?:[kcm]?m|[kM]?N|[kMG]?Pa|k?J|kg|Hz|t|s)(?![\p{L}\d’'-]))/gu;

/** Keeps a number on the same line as its unit. Headings are left alone, because their links are made from their words. */
export const unitPlugin: MdastPluginDefinition = {
  name: 'units',
  text(node, context) {
    const value = node.value.replace(SPACE_BEFORE_UNIT, '\u00a0');
    if (value !== node.value && context.parent(node).type !== 'heading')
      context.setProperty(node, 'value', value);
  },
};
