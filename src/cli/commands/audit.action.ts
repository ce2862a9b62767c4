import { auditOf } from '../../../engine/kinds/audit/audit.ts';
import type { AuditSettings } from '../../../engine/kinds/audit/settings.ts';
import { loadBot } from '../../host/load-config.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import type { StartFlags } from '../play-flags.ts';
import { playNew } from '../venue.ts';

export type AuditFlags = AuditSettings & StartFlags;

export async function runAudit(reference: string, flags: AuditFlags): Promise<void> {
  const { registry, plugins } = await loadPlugins(flags.plugin ?? []);
  const audit = auditOf(loadBot(reference, '.', registry), flags);
  await playNew(audit, plugins, { ...flags, hands: undefined });
}
