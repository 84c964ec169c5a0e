//# allFunctionsCalledOnLoad
import{F as p,O as e,ga as a,ha as n,l as m}from"./chunk-NYD4FGUJ.js";async function s(t){let{solution:o}=await m("GET",`/api/me/review?day=${t}`);return(o.match(/../g)??[]).map(r=>parseInt(r,16))}async function u({day:t,board:o}){let r=a(o?.solved?o.tiles:await s(t)),i=new n(r);return i.draw(r),e("div",{role:"img","aria-label":p("screen-solved-board")},i.element)}export{u as solvedBoard};
//# sourceMappingURL=solved-board-MYSZLLK3.js.map
