import { html, raw } from '../../report/render/escape.js';

/** It stays in sight unless scripts may run and make functions, and comes back in place of the page if a worker may not start. */
const PROBE = `{
  const notice = document.getElementById('blocked');
  const show = () => {
    for (const part of document.body.children) part.style.setProperty('display', part === notice ? 'block' : 'none', 'important');
  };
  notice.style.display = 'none';
  addEventListener('securitypolicyviolation', ({ effectiveDirective, disposition }) => {
    if (disposition === 'enforce' && /^(script|worker)-src$/.test(effectiveDirective)) setTimeout(show);
  });
  try { new Function(''); } catch { addEventListener('load', show); }
}`;

/** What a reader sees when the host's content policy stops the workbench, which no reload would mend. */
export const POLICY_NOTICE = html`<noscript><style>#blocked { display: none; }</style></noscript><section id="blocked"><h1>This site does not let the workbench run</h1>
<p>Its Content-Security-Policy forbids the scripts that play the game. Save this page, and open the file from your computer.</p>
<p>The site's owner can allow them with <code>script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:</code></p></section>
<script>${raw(PROBE)}</script>`;
