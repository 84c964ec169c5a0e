//# allFunctionsCalledOnLoad
import{d as a}from"./chunk-43EIP3W3.js";import{$a as c,Aa as f,ab as t,oa as s,ya as i}from"./chunk-BUUU22JF.js";var h=Promise.resolve();function _(r,e){let o={player:r,theme:e},m=()=>i().me?.player.id===r;async function l(){if(i().me?.themes.includes(e)||await f(),!m())return;let n=i().me?.theme;await a(e,r),e!==n&&m()&&s("theme_changed",{from_theme:n,to_theme:e})}t(o),h=h.then(l).then(()=>{c.choice===o&&t(null)},()=>{c.choice===o&&t({...o,failed:!0})})}export{_ as a};
//# sourceMappingURL=chunk-4LJOOOBI.js.map
