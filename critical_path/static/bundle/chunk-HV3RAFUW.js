//# allFunctionsCalledOnLoad
import{d as a}from"./chunk-INOMAN4J.js";import{$a as t,_a as c,oa as s,xa as i,za as f}from"./chunk-UUICQL7T.js";var h=Promise.resolve();function _(r,e){let o={player:r,theme:e},m=()=>i().me?.player.id===r;async function l(){if(i().me?.themes.includes(e)||await f(),!m())return;let n=i().me?.theme;await a(e,r),e!==n&&m()&&s("theme_changed",{from_theme:n,to_theme:e})}t(o),h=h.then(l).then(()=>{c.choice===o&&t(null)},()=>{c.choice===o&&t({...o,failed:!0})})}export{_ as a};
//# sourceMappingURL=chunk-HV3RAFUW.js.map
