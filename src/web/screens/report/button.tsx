// The way to a class's report from its game. Where the class may be looking, it asks first.
import type { Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { useWords } from '../../widgets/words.tsx';

export function ReportButton({ table: { showReport }, backstage }: { table: Table; backstage: boolean }) {
  const t = useWords();
  if (!showReport) return null;
  if (backstage) return <Button onClick={showReport}>{t('report.title')}</Button>;
  return <Confirm look="plain" label={t('report.title')} question={t('report.ask')} onConfirm={showReport} />;
}
